# What every target of ours shares: includes that start at the repository's root, fmt and warnings.
add_library(project_options INTERFACE)
target_include_directories(project_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(project_options INTERFACE fmt::fmt)
target_compile_options(project_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Werror
  # Designated initialisers leave out members on purpose.
  -Wno-missing-field-initializers
  # g++ 12 reports an overlap inside std::string's operator+ that cannot happen (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# Parsing headers is most of a small file's time, so a folder's files are compiled in batches.
# Names must therefore differ within a folder, even in unnamed namespaces.
function(compile_in_batches target size)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "in_${folder}" folder)
    list(LENGTH ${folder} earlier)
    list(APPEND ${folder} ${source})
    math(EXPR batch "${earlier} / ${size}")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${batch})
  endforeach()
endfunction()

# project_library(NAME [HOT] SOURCES file... [PUBLIC target...] [PRIVATE target...])
# HOT is for the rules and the bots, where searches and simulations spend their time.
function(project_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC project_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  use_precompiled(${name})
  compile_in_batches(${name} 20)
  if(arg_HOT AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    optimise(${name} -O3)
  endif()
endfunction()
