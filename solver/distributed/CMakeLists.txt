if(EMSCRIPTEN)
  return()
endif()

option(INTERLEAVE_MPI "Build --distributed, which needs Open MPI" ON)

interleave_library(distributed FOLDERS . LINKS interleave_solver interleave_checkpoint)

if(INTERLEAVE_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
  if(NOT MPI_FOUND)
    message(FATAL_ERROR "MPI was not found. Install libopenmpi-dev, or configure with -DINTERLEAVE_MPI=OFF.")
  endif()
  add_library(interleave_mpi MODULE mpi/mpi_cluster.cpp)
  target_link_libraries(interleave_mpi PRIVATE MPI::MPI_CXX)
  set_target_properties(interleave_mpi PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  interleave_configure_target(interleave_mpi)
  # Any nearer to lib/, and CPack would take it for a library and have the .deb run ldconfig.
  install(TARGETS interleave_mpi LIBRARY DESTINATION lib/interleave/modules)
endif()
