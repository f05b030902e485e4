# What every target of ours shares: includes that start at the repository's root, fmt and warnings.
add_library(project_options INTERFACE)
target_include_directories(project_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(project_options INTERFACE fmt::fmt Threads::Threads)
target_compile_options(project_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
  $<$<BOOL:${INVADERS_STRICT}>:-Werror>
  # Designated initialisers leave out members on purpose.
  -Wno-missing-field-initializers
  # g++ 12 reports an overlap inside std::string's operator+ that cannot happen (GCC bug 105329).
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # It collects its garbage less often, which saves a tenth of its time for up to 400 MB.
  $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=400000>)

# Parsing headers is most of a small file's time, so a target's files are compiled in batches of
# about equal size. Names must therefore differ within a folder, even in unnamed namespaces.
function(compile_in_batches target largest)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources count)
  math(EXPR batches "(${count} + ${largest} - 1) / ${largest}")
  math(EXPR size "(${count} + ${batches} - 1) / ${batches}")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# Links a folder's target to the folders that it uses. Those must have been added already, so there
# can be no cycle, and its files may include nothing from any folder that they do not lead to.
function(use_folders folder target)
  set(reachable ${folder})
  foreach(used IN LISTS ARGN)
    string(MAKE_C_IDENTIFIER ${used} used_target)
    if(NOT TARGET ${used_target})
      message(FATAL_ERROR "${folder} uses ${used}, which is not a layer below it")
    endif()
    get_target_property(further ${used_target} REACHABLE_FOLDERS)
    list(APPEND reachable ${further})
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${used_target})
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${used_target})
  endforeach()
  list(REMOVE_DUPLICATES reachable)
  set_target_properties(${target} PROPERTIES REACHABLE_FOLDERS "${reachable}")

  file(GLOB files ${PROJECT_SOURCE_DIR}/${folder}/*.?pp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} included REGEX "^#include \"")
    list(TRANSFORM included REPLACE "^#include \"(.*)/[^/]*$" "\\1")
    list(REMOVE_ITEM included ${reachable})
    if(included)
      message(FATAL_ERROR "${file} includes from ${included}, which ${folder} does not use")
    endif()
  endforeach()
endfunction()

# add_folder(FOLDER [HOT|COLD] [EXCEPT regex] [USES folder...] [LINKS library...])
#
# Makes a library of a folder's sources, but for any main.cpp. common/base becomes common_base.
# HOT is for the rules and the bots, where searches and simulations spend their time. COLD is
# optimised less, which takes a third less time, and so is all of the client.
function(add_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "HOT;COLD" "EXCEPT" "USES;LINKS")
  string(MAKE_C_IDENTIFIER ${folder} target)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
  endif()

  if(NOT sources)
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE project_options ${arg_LINKS})
  else()
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC project_options ${arg_LINKS})
    use_precompiled(${target})
    if(arg_HOT)
      # These are edited most and compile slowest.
      compile_in_batches(${target} 6)
      optimise(${target} -O3)
      set_property(GLOBAL APPEND PROPERTY HOT_TARGETS ${target})
    else()
      compile_in_batches(${target} 24)
    endif()
    if(arg_COLD OR folder MATCHES "^client/")
      optimise(${target} -O1)
    endif()
  endif()
  use_folders(${folder} ${target} ${arg_USES})
endfunction()

# add_program(NAME FOLDER [game list...]), from that folder's main.cpp and its library.
function(add_program name folder)
  string(MAKE_C_IDENTIFIER ${folder} library)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/${folder}/main.cpp)
  target_link_libraries(${name} PRIVATE ${library} ${ARGN})
  use_precompiled(${name})
  optimise(${name} -O1)
endfunction()
