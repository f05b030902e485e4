#include "common/game/search_tree.hpp"

#include <array>
#include <map>

#include <gtest/gtest.h>

namespace game {
namespace {

using Tree = SearchTree<char>;

// How often each option is selected, when only `good` pays.
std::map<char, int> selections(std::span<const Ranked<char>> shortlist, char good, int times) {
  Tree tree;
  const Tree::NodeId parent = tree.child(Tree::kRoot, 'p');
  std::map<char, int> counts;
  for (int count = 0; count < times; ++count) {
    const Tree::NodeId id = tree.select(parent, shortlist);
    ++counts[tree.option(id)];
    tree.credit(std::array{parent, id}, tree.option(id) == good ? 0.1F : 0);
  }
  return counts;
}

constexpr std::array<Ranked<char>, 3> kShortlist{{{'a', 0}, {'b', 0.01F}, {'c', 0.02F}}};

TEST(SearchTree, HasOneChildForEachOption) {
  Tree tree;
  const Tree::NodeId a = tree.child(Tree::kRoot, 'a');
  const Tree::NodeId b = tree.child(Tree::kRoot, 'b');
  EXPECT_NE(a, b);
  EXPECT_EQ(tree.child(Tree::kRoot, 'a'), a);
  EXPECT_NE(tree.child(b, 'a'), a);
}

TEST(SearchTree, FollowsTheShortlistAtFirst) {
  EXPECT_EQ(selections(kShortlist, 'c', 8), (std::map<char, int>{{'a', 8}}));
}

TEST(SearchTree, ComesToPreferWhatPays) {
  EXPECT_GT(selections(kShortlist, 'c', 500).at('c'), 400);
}

}  // namespace
}  // namespace game
