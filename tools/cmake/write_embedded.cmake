# Writes OUTPUT, a C++ file in which FUNCTION returns the files under FOLDER. Run by interleave_embed().
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
list(FILTER paths EXCLUDE REGEX "(^|/)\\.|~$")
list(SORT paths)
list(LENGTH paths count)

function(string_literal hex result)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  set(${result} "\"${escaped}\"sv" PARENT_SCOPE)
endfunction()

file(WRITE ${OUTPUT}.part "#include <array>
#include \"src/shipped/embedded.h\"
namespace interleave {
std::span<const EmbeddedFile> ${FUNCTION}() {
using namespace std::string_view_literals;
static constexpr std::array<EmbeddedFile, ${count}> files{{\n")
foreach(path IN LISTS paths)
  string(HEX "${path}" hex)
  string_literal("${hex}" name)
  file(READ "${FOLDER}/${path}" hex HEX)
  string_literal("${hex}" bytes)
  file(APPEND ${OUTPUT}.part "{${name}, ${bytes}},\n")
endforeach()
file(APPEND ${OUTPUT}.part "}};\nreturn files;\n}\n}\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})
