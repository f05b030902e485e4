project_library(aliens_bot
  SOURCES
    judge.cpp orders.cpp peril.cpp planning.cpp prospects.cpp shortlist.cpp tactics.cpp thrift.cpp
  PUBLIC aliens_rules
  PRIVATE hot_code)
