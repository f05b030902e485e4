#pragma once

#include "client/club/club_client.hpp"

namespace client {

// The club's pages that are on show, asked for again as often as the server allows.
class ClubPages {
 public:
  static constexpr std::size_t kChatLinesKept = 200;

  // It must not outlive the client, nor be destroyed while that can still be polled.
  explicit ClubPages(ClubClient& client) : client_(client) {}

  // Each says what is wanted from now on. The overview is asked for beside any of the pages.
  void want_overview_of(std::string_view game);
  void want_front_page() { want_detail({}); }
  void want_profile(const std::string& handle);
  void want_tournament(TournamentId id);
  void refresh() { due_ = {}; }  // since the player has changed something

  void poll(base::Time now);
  base::Time next_due() const;

  // Each is null until it has come.
  const club::Overview* overview() const { return overview_ ? &*overview_ : nullptr; }
  const club::Profile* profile() const {
    return detail_.has_profile() ? &detail_.profile() : nullptr;
  }
  const club::Tournament* tournament() const {
    return detail_.has_tournament() ? &detail_.tournament() : nullptr;
  }
  const std::string& detail_error() const { return detail_error_; }
  const std::vector<club::ChatLine>& chat() const { return chat_; }

 private:
  void want_detail(club::Request request);
  void ask_for_overview();
  void ask_for_detail();
  void take_chat(const club::Overview& page);

  ClubClient& client_;
  std::string game_;
  std::optional<club::Overview> overview_;
  std::vector<club::ChatLine> chat_;
  std::uint64_t chat_edition_ = 0;
  club::Request wanted_;  // the profile or the tournament; it has no body if neither is
  club::Reply detail_;
  std::string detail_error_;
  std::size_t own_games_ = 0;
  int awaited_ = 0;
  base::Time due_;
};

}  // namespace client
