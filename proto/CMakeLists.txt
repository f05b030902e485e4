set(generated "")
foreach(name IN ITEMS record session store invaders invaders_store mars mars_store aliens
                      aliens_store)
  set(outputs ${CMAKE_CURRENT_BINARY_DIR}/${name}.pb.cc ${CMAKE_CURRENT_BINARY_DIR}/${name}.pb.h)
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR} --cpp_out ${PROJECT_BINARY_DIR}
            proto/${name}.proto
    DEPENDS ${name}.proto)
  list(APPEND generated ${outputs})
endforeach()

# Generated code is not ours to mend, so it is built without our warnings.
add_library(proto STATIC ${generated})
target_include_directories(proto SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_link_libraries(proto PUBLIC protobuf::libprotobuf-lite)
set_target_properties(proto PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
