# Runs `npm ci` in this folder unless its packages already match the lock file. Build folders share them.
set(stamp ${CMAKE_CURRENT_LIST_DIR}/node_modules/.lock-file-hash)
file(LOCK ${CMAKE_CURRENT_LIST_DIR}/.cache DIRECTORY)
file(SHA256 ${CMAKE_CURRENT_LIST_DIR}/package-lock.json wanted)
if(EXISTS ${stamp})
  file(READ ${stamp} installed)
endif()
if(NOT "${installed}" STREQUAL "${wanted}")
  execute_process(COMMAND ${NPM} ci --ignore-scripts --include=dev WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
                  COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${stamp} ${wanted})
endif()
