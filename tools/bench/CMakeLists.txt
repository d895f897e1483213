find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(m4ri REQUIRED IMPORTED_TARGET m4ri)

add_executable(bench_solver ../solvers/chase.cpp)
add_executable(bench_batch_solver ../solvers/chase.cpp)
target_compile_definitions(bench_batch_solver PRIVATE BATCH)
# An empty C++ program, which loads the C++ library although it calls nothing there.
file(CONFIGURE OUTPUT empty.cpp CONTENT "#include <iostream>\nint main() {}\n")
add_executable(bench_empty ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_options(bench_empty PRIVATE LINKER:--no-as-needed)

add_executable(fillsquare_bench)
fillsquare_conventions(fillsquare_bench)
fillsquare_folders(fillsquare_bench .)
# The peers get every instruction of this CPU, as they would from a user who built them for speed.
set_source_files_properties(peers.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-march=native;-funroll-loops")
target_compile_definitions(fillsquare_bench PRIVATE
  FILLSQUARE_PROGRAM="$<TARGET_FILE:fillsquare_program>"
  BENCH_EMPTY="$<TARGET_FILE:bench_empty>"
  BENCH_SOLVER_SOURCE="${PROJECT_SOURCE_DIR}/tools/solvers/chase.cpp"
  BENCH_BATCH_SOLVER="$<TARGET_FILE:bench_batch_solver>"
  BENCH_SOLVER="$<TARGET_FILE:bench_solver>")
target_link_libraries(fillsquare_bench PRIVATE fillsquare fmt::fmt PkgConfig::m4ri)
add_dependencies(fillsquare_bench fillsquare_program bench_empty bench_solver bench_batch_solver)
