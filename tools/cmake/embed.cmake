# interleave_embed(TARGET FUNCTION name FOLDER folder [DEPENDS file...]) builds a folder's files into a target, as
#   std::span<const EmbeddedFile> interleave::name();    (see src/shipped/embedded.h)
# For a folder that the build makes, DEPENDS names the files or targets that stand for it.
function(interleave_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;FOLDER" "DEPENDS")
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.embedded.cpp)
  if(NOT arg_DEPENDS)
    file(GLOB_RECURSE arg_DEPENDS CONFIGURE_DEPENDS ${arg_FOLDER}/*)
  endif()
  # With the names in the command, removing a file runs it again.
  string(MD5 names "${arg_DEPENDS}")
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${arg_FOLDER} -DFUNCTION=${arg_FUNCTION} -DOUTPUT=${source} -DNAMES=${names}
            -P ${script}
    DEPENDS ${script} ${arg_DEPENDS}
    COMMENT "Embedding ${arg_FOLDER}"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
