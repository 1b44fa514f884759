find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(${sanitizers} -O1 -Werror)
add_link_options(${sanitizers})

# The core again, checking itself, and with every allocation going through support.c.
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
add_library(checked_core STATIC ${sources})
target_include_directories(checked_core PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(checked_core PRIVATE realloc=watched_realloc PUBLIC CAROM_VALIDATE)

add_library(support OBJECT support.c random_world.c)
target_link_libraries(support PUBLIC checked_core PkgConfig::cmocka m)

foreach(name allocation arguments golden grid laws layouts links numerics pixels random_calls separate slabs snapshots strokes)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE support)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
