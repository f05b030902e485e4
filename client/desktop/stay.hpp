#pragma once

#include <memory>
#include <optional>

#include "client/core/adviser.hpp"
#include "client/core/bookmark.hpp"
#include "client/core/network.hpp"
#include "client/core/visit.hpp"
#include "client/desktop/form.hpp"
#include "client/desktop/invaders/table_frame.hpp"
#include "client/desktop/local_server.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {

// The time that the window spends at one table, with the table's server if it is this computer's.
class Stay {
 public:
  // `folder` is the bookmark that the trip was made from, if it was. `wake` is called, from another
  // thread, when a hint is ready.
  static base::Result<std::unique_ptr<Stay>> begin(Trip trip, const client::Player& player,
                                                   std::optional<client::BookmarkFolder> folder,
                                                   const client::Profile& profile,
                                                   client::Network& network,
                                                   std::function<void()> wake, base::Time now);

  Stay(Trip trip, client::Profile profile, std::function<void()> wake)
      : trip_(std::move(trip)), profile_(std::move(profile)), adviser_(std::move(wake)) {}
  Stay(const Stay&) = delete;
  Stay& operator=(const Stay&) = delete;
  ~Stay();

  void catch_up(base::Time now);
  base::Time next_due(base::Time now) const;
  std::optional<Intent> draw(Canvas& canvas, base::Time now);

  void choose(invaders::Option option);
  void ask_for_hint(base::Time now);
  void tell(const client::Command& command) { visit_->session().send(command); }
  void copy_invite(wire::Role role, base::Time now);

  // With no table to look at, a failure belongs under the form that led to it.
  std::optional<client::Failure> failure_to_arrive() const;
  // What leaving now would risk, if anything.
  std::optional<std::string> risk_of_leaving() const;

  enum class Parting : std::uint8_t { Leave, StepAway, CloseWindow };
  void part(Parting how);

 private:
  base::Result<void> connect(const client::Player& player, client::Network& network,
                             base::Time now);
  bool is_playing() const;
  void follow_take_back(base::Time now);
  void keep_bookmark(base::Time now);
  void keep_record(base::Time now);
  void show_notice(std::string text, base::Time now);

  Trip trip_;
  client::Profile profile_;
  std::optional<client::BookmarkFolder> folder_;
  std::unique_ptr<LocalServer> local_server_;
  std::optional<client::Visit> visit_;
  client::Adviser adviser_;
  bool reopens_ = true;
  bool finished_with_ = false;

  SocialUi social_;
  TableUi ui_;
  std::uint32_t rematches_ = 0;
  bool record_kept_ = false;
  bool awaits_consent_ = false;
  std::string notice_;
  base::Time notice_until_;
  bool failure_dismissed_ = false;
};

}  // namespace desktop
