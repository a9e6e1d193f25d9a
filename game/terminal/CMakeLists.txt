if(NOT EMSCRIPTEN)
  set(CURSES_NEED_NCURSES TRUE)
  set(CURSES_NEED_WIDE TRUE)
  find_package(Curses REQUIRED)
  interleave_library(terminal FOLDERS . LINKS interleave_io interleave_language nlohmann_json::nlohmann_json Threads::Threads
                     ${CURSES_LIBRARIES})
  target_include_directories(interleave_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
endif()
