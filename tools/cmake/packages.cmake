# Installs the program with its manual and completion, and lets `cpack` make a .deb and a .tar.gz.
include(GNUInstallDirs)

set(described ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${described})
set(CPACK_PACKAGE_CONTACT "The Interleave authors" CACHE STRING "The maintainer that the .deb names, as Name <address>")
string(TIMESTAMP release_date "%a, %d %b %Y 00:00:00 +0000" UTC)
string(REGEX REPLACE "^[^<]+$" "\\0 <>" changelog_author "${CPACK_PACKAGE_CONTACT}")
configure_file(tools/cmake/changelog.in ${described}/changelog @ONLY)
add_custom_command(
  OUTPUT ${described}/interleave.1.gz ${described}/changelog.gz ${described}/interleave ${described}/_interleave
  COMMAND interleave man > interleave.1
  COMMAND interleave completion bash > interleave
  COMMAND interleave completion zsh > _interleave
  COMMAND gzip --best --no-name --keep --force interleave.1 changelog
  DEPENDS interleave ${described}/changelog
  WORKING_DIRECTORY ${described}
  COMMENT "Writing the manual page and the completion scripts")
add_custom_target(interleave_shell_files ALL DEPENDS ${described}/interleave.1.gz)

set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/interleave)
install(TARGETS interleave)
install(FILES ${described}/interleave.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${described}/interleave DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions)
install(FILES ${described}/_interleave DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/zsh/vendor-completions)
install(FILES README.md ${described}/changelog.gz DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(DIRECTORY docs DESTINATION ${manual})
# The program has the levels inside it. These copies are to read and to start from.
install(DIRECTORY levels DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/interleave)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME interleave)
set(CPACK_PACKAGE_FILE_NAME interleave-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR "The Interleave authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "model checker for small concurrent programs, and a game on top of it")
set(CPACK_PACKAGE_DESCRIPTION "Interleave explores every schedule of a small concurrent program, and prints
the shortest one that breaks it or proves that there is none. In its game,
Parallel Programming Simulator, the player is the scheduler.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "graphviz, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libutf8proc-dev, openmpi-bin, spin")
include(CPack)
