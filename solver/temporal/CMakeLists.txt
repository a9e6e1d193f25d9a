file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(interleave_solver PRIVATE ${sources})
