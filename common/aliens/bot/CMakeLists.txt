project_library(aliens_bot HOT
  SOURCES
    judge.cpp orders.cpp peril.cpp planning.cpp prospects.cpp shortlist.cpp tactics.cpp thrift.cpp
  PUBLIC aliens_rules)
