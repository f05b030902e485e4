# define_game_list(TARGET HEADER h TYPE t FUNCTION f ENTRY e FROM header)
#
# Writes the one source that names every game, and defines `std::span<const t> f()`, which shared
# code only declares, in h. In the last two arguments, GAME stands for each game's name.
function(define_game_list target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;TYPE;FUNCTION;ENTRY;FROM" "")
  set(includes "#include \"${arg_HEADER}\"\n")
  set(entries "")
  foreach(game IN LISTS INVADERS_GAMES)
    string(REPLACE GAME ${game} entry "${arg_ENTRY}")
    string(REPLACE GAME ${game} header "${arg_FROM}")
    string(APPEND includes "#include \"${header}\"\n")
    string(APPEND entries "${entry}, ")
    cmake_path(GET header PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} library)
    target_link_libraries(${target} PRIVATE ${library})
  endforeach()

  set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_list.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT
"${includes}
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
  use_precompiled(${name} -O1)
  define_game_list(${name} ${ARGN})
endfunction()
