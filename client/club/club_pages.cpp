#include "client/club/club_pages.hpp"

#include "client/club/requests.hpp"

namespace client {

void ClubPages::want_overview_of(std::string_view game) {
  if (std::exchange(game_, game) != game) refresh();
}

void ClubPages::want_profile(const std::string& handle) {
  want_detail(club_request::profile(handle));
}

void ClubPages::want_tournament(TournamentId id) { want_detail(club_request::tournament(id)); }

void ClubPages::want_detail(club::Request request) {
  if (request.SerializeAsString() == wanted_.SerializeAsString()) return;
  wanted_ = std::move(request);
  detail_.Clear();
  detail_error_.clear();
  refresh();
}

base::Time ClubPages::next_due() const {
  return awaited_ > 0 || !client_.is_online() ? base::kNever : due_;
}

void ClubPages::poll(base::Time now) {
  constexpr std::uint32_t kShortestMs = 500;
  constexpr std::uint32_t kLongestMs = 60'000;
  // A new game of one's own may be a tournament's next round.
  if (std::exchange(own_games_, client_.games().size()) < client_.games().size()) refresh();
  if (next_due() > now) return;
  due_ = now + base::from_ms(std::clamp(overview_ ? overview_->refresh_ms() : 2 * kShortestMs,
                                        kShortestMs, kLongestMs));
  ask_for_overview();
  if (wanted_.body_case() != club::Request::BODY_NOT_SET) ask_for_detail();
}

void ClubPages::ask_for_overview() {
  club::Request request = club_request::overview(game_);
  request.mutable_show_overview()->set_chat_edition(chat_edition_);
  request.mutable_show_overview()->set_chat_after(chat_.empty() ? 0 : chat_.back().number());
  ++awaited_;
  client_.ask(std::move(request), [this](const ClubClient::Answer& answer) {
    --awaited_;
    if (answer) take_chat(overview_.emplace(answer->overview()));
  });
}

void ClubPages::take_chat(const club::Overview& page) {
  if (std::exchange(chat_edition_, page.chat_edition()) != page.chat_edition()) chat_.clear();
  chat_.insert(chat_.end(), page.chat().begin(), page.chat().end());
  if (chat_.size() > kChatLinesKept) chat_.erase(chat_.begin(), chat_.end() - kChatLinesKept);
}

void ClubPages::ask_for_detail() {
  ++awaited_;
  client_.ask(wanted_,
              [this, asked = wanted_.SerializeAsString()](const ClubClient::Answer& answer) {
                --awaited_;
                if (asked != wanted_.SerializeAsString()) return;
                if (answer) detail_ = *answer;
                detail_error_ = answer ? "" : answer.error();
              });
}

}  // namespace client
