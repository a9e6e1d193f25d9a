// The only file that is compiled with absolute paths, so that every other one is cached from checkout to checkout.
#include "tests/support/paths.h"

namespace interleave::test {

std::string project_path(std::string_view relative) {
    return relative.starts_with('/') ? std::string(relative) : INTERLEAVE_SOURCE_DIR "/" + std::string(relative);
}

std::string interleave_path() {
    return INTERLEAVE_PROGRAM;
}

}  // namespace interleave::test
