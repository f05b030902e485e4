add_subdirectory(map)
add_subdirectory(content)
add_subdirectory(rules)
