find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -O1 -Werror)
add_link_options(${sanitizers})

# The core again, with every allocation going through support.c.
add_library(checked_core STATIC ${sources})
target_include_directories(checked_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(checked_core PRIVATE realloc=watched_realloc)

# One hash for native C, Node and the browsers. Any change to the arithmetic of a step changes it.
set(hash_file ${PROJECT_SOURCE_DIR}/tests/support/golden-hash.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hash_file})
file(STRINGS ${hash_file} golden_hash)

foreach(name arguments determinism grid numerics random_calls)
  add_executable(${name} ${name}.c support.c)
  target_link_libraries(${name} PRIVATE checked_core PkgConfig::cmocka m)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_compile_definitions(determinism PRIVATE GOLDEN_HASH=${golden_hash}U)
