if(EMSCRIPTEN)
  return()
endif()
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# One archive holds the whole engine, so that an installed copy names none of our own targets.
interleave_library(library GLUE FOLDERS .)
add_library(Interleave::interleave ALIAS interleave_library)
foreach(part language io machine search solver analysis
             csharp symbols binder image emit compiler runtime narrate heap program)
  target_sources(interleave_library PRIVATE $<TARGET_OBJECTS:interleave_${part}>)
endforeach()
set_target_properties(interleave_library PROPERTIES OUTPUT_NAME interleave EXPORT_NAME interleave)
target_compile_features(interleave_library PUBLIC cxx_std_20)
target_include_directories(interleave_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                                                     $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(interleave_library PRIVATE Threads::Threads $<BUILD_INTERFACE:${UTF8PROC_LIBRARY}>
                                                 $<INSTALL_INTERFACE:Interleave::utf8proc>)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Interleave)
write_basic_package_version_file(InterleaveConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS interleave_library EXPORT InterleaveTargets COMPONENT library)
install(DIRECTORY include/interleave TYPE INCLUDE COMPONENT library)
install(EXPORT InterleaveTargets NAMESPACE Interleave:: DESTINATION ${package} COMPONENT library)
install(FILES InterleaveConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/InterleaveConfigVersion.cmake
        DESTINATION ${package} COMPONENT library)
