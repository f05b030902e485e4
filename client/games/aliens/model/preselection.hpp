#pragma once

// While a player is asked who activates, the table is shown as if one character had been picked.
// Choosing one of its actions picks it as well, so that the pick costs no click.

#include "common/games/aliens/rules/briefing.hpp"

namespace client {

struct Preselection {
  aliens::CharacterId character{};
  aliens::Board board;        // with its activation begun
  aliens::Briefing briefing;  // its actions, and then the answers to the real question
  aliens::Option advice;      // of those, what `hard` would choose
};

constexpr bool asks_who_activates(aliens::Prompt prompt) {
  return prompt == aliens::Prompt::Activate || prompt == aliens::Prompt::Command;
}

// `pick` is an answer to the open question. There is none unless it begins an activation that this
// player would act in.
std::optional<Preselection> preselect(const aliens::Content& content, const aliens::Board& board,
                                      aliens::Option pick);
// The one to show first: the advised pick, or the first other if that one cannot be shown.
std::optional<Preselection> preselect_first(const aliens::Content& content,
                                            const aliens::Board& board, aliens::Option advice);

}  // namespace client
