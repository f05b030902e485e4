# Parsing library headers is a third of the time that a file takes, so the common ones are parsed
# once. Files still include what they use: the linter reads the product's without this help.

set(standard_headers
  <algorithm> <array> <chrono> <cmath> <deque> <expected> <filesystem> <functional> <map> <memory>
  <optional> <ranges> <set> <span> <string> <variant> <vector> <fmt/format.h>)

# precompile(NAME header...), for the targets that this folder and those in it declare afterwards.
function(precompile name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE project_options)
  target_precompile_headers(${name} PRIVATE ${ARGN})
  set(precompiled ${name} PARENT_SCOPE)
endfunction()

function(use_precompiled target)
  target_precompile_headers(${target} REUSE_FROM ${precompiled})
endfunction()

# optimise(TARGET FLAG), in the usual build. Sanitisers and debuggers keep their own settings.
function(optimise target flag)
  if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    target_compile_options(${target} PRIVATE ${flag})
  endif()
endfunction()
