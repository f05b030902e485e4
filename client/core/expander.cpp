#include "client/core/expander.hpp"

#include <map>

#include "common/games/all_games.hpp"
#include "common/match/record.hpp"
#include "common/wire/patch.hpp"
#include "common/wire/protocol.hpp"

namespace client {
namespace {

const std::map<std::string, std::string_view>& bundled_by_digest() {
  static const auto contents = [] {
    std::map<std::string, std::string_view> all;
    for (const match::SharedRuleset& game : match::all_games()) {
      all.emplace(base::string_of(match::content_digest(game->content())), game->content());
    }
    return all;
  }();
  return contents;
}

}  // namespace

void Expander::begin(pb::Hello& hello) {
  *this = {};
  hello.set_takes_patches(true);
  hello.set_takes_briefing_patches(true);
  for (const auto& [digest, content] : bundled_by_digest()) hello.add_known_contents(digest);
}

bool Expander::expand_view(pb::Update& update) {
  if (update.has_view_patch()) {
    std::optional<std::string> view = wire::patched(view_, update.view_patch());
    if (!view) return false;
    update.set_view(std::move(*view));
    update.clear_view_patch();
  }
  view_ = update.view();
  return true;
}

bool Expander::expand_briefing(pb::Decision& decision) {
  if (decision.has_briefing_patch()) {
    std::optional<std::string> briefing = wire::patched(briefing_, decision.briefing_patch());
    if (!briefing) return false;
    decision.set_briefing(std::move(*briefing));
    decision.clear_briefing_patch();
  }
  if (decision.briefing().size() >= wire::kShortestPatchedBriefing) briefing_ = decision.briefing();
  return true;
}

bool Expander::expand(pb::ServerMessage& message) {
  if (message.has_update()) {
    pb::Update& update = *message.mutable_update();
    return expand_view(update) &&
           (!update.has_decision() || expand_briefing(*update.mutable_decision()));
  }
  if (!message.joined().known_content().empty()) {
    const auto known = bundled_by_digest().find(message.joined().known_content());
    if (known == bundled_by_digest().end()) return false;
    content_ = known->second;
    message.mutable_joined()->set_content(std::string(content_));
    message.mutable_joined()->clear_known_content();
  } else if (message.has_record_less_content()) {
    pb::SignedRecord record = std::move(*message.mutable_record_less_content());
    match::put_back(content_, record);
    *message.mutable_record() = std::move(record);
  }
  return true;
}

}  // namespace client
