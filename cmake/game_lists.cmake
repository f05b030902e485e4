# define_game_list(TARGET HEADER h TYPE t FUNCTION f DECLARE d ENTRY e FOLDER folder)
#
# Writes the one source that names every game, and defines `std::span<const t> f()`. In the last
# three arguments, GAME stands for each game's name. Shared code only declares that function.
function(define_game_list target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;TYPE;FUNCTION;DECLARE;ENTRY;FOLDER" "")
  set(declarations "")
  set(entries "")
  foreach(game IN LISTS INVADERS_GAMES)
    string(REPLACE GAME ${game} declaration "${arg_DECLARE}")
    string(REPLACE GAME ${game} entry "${arg_ENTRY}")
    string(REPLACE GAME ${game} folder "${arg_FOLDER}")
    string(MAKE_C_IDENTIFIER ${folder} library)
    string(APPEND declarations "${declaration}\n")
    string(APPEND entries "${entry}, ")
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${library})
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<LINK_ONLY:${library}>)
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_list.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
"#include \"${arg_HEADER}\"
${declarations}
std::span<const ${arg_TYPE}> ${arg_FUNCTION}() {
  static const ${arg_TYPE} games[] = {${entries}};
  return games;
}
")
  target_sources(${target} PRIVATE ${source})
endfunction()

# add_game_list(NAME ...) is the same, for a list that stands above the code that reads it. Each
# program links the lists that it needs.
function(add_game_list name)
  add_library(${name} OBJECT)
  use_precompiled(${name})
  optimise(${name} -O1)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;TYPE;FUNCTION;DECLARE;ENTRY;FOLDER" "")
  define_game_list(${name} HEADER ${arg_HEADER} TYPE ${arg_TYPE} FUNCTION ${arg_FUNCTION}
                   DECLARE "${arg_DECLARE}" ENTRY ${arg_ENTRY} FOLDER ${arg_FOLDER})
endfunction()
