#pragma once

#include <memory>
#include <optional>

#include "client/core/bookmark.hpp"
#include "client/core/network.hpp"
#include "client/core/visit.hpp"
#include "client/desktop/decks/preparation.hpp"
#include "client/desktop/form.hpp"
#include "client/desktop/local_server.hpp"
#include "client/desktop/scene.hpp"
#include "client/desktop/widgets/controls.hpp"

namespace desktop {

// The time that the window spends at one table, with the table's server if it is this computer's.
class Stay final : public Scene {
 public:
  // `folder` is the bookmark that the trip was made from, if it was. `wake` is called, from another
  // thread, when a hint is ready.
  static base::Result<std::unique_ptr<Stay>> begin(Trip trip, const client::Player& player,
                                                   std::optional<client::BookmarkFolder> folder,
                                                   const client::Profile& profile,
                                                   client::Network& network,
                                                   std::function<void()> wake, base::Time now);

  Stay(Trip trip, client::Profile profile, std::function<void()> wake)
      : trip_(std::move(trip)),
        profile_(std::move(profile)),
        wake_(wake),
        preparation_(profile_.decks(), trip_.deck, std::move(wake)) {}
  Stay(const Stay&) = delete;
  Stay& operator=(const Stay&) = delete;
  ~Stay() override;

  void catch_up(base::Time now, std::chrono::milliseconds pace) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::Table* table() const override { return visit_->table(); }
  Show* show() const override { return show_.get(); }
  base::Time next_due(base::Time now) const override;
  bool awaits_player() const override;
  bool is_cooperative() const override { return visit_->session().roster().is_cooperative(); }
  std::optional<client::Failure> failure_to_arrive() const override;
  std::optional<std::string> risk_of_leaving() const override;
  bool take_file(const std::filesystem::path& file) override {
    return preparation_.take_file(file);
  }
  void part(Parting how) override;

 private:
  base::Result<void> connect(const client::Player& player, client::Network& network,
                             base::Time now);
  bool is_playing() const;
  Occasion occasion_for(const Gathering& gathering, const client::Settings& settings) const;
  void copy_invite(wire::Role role, base::Time now);
  void follow_table(std::chrono::milliseconds pace);
  void follow_take_back(base::Time now);
  void keep_bookmark(base::Time now);
  void keep_record(base::Time now);
  void show_notice(std::string text, base::Time now);
  void show_announcement(const std::string& text, base::Time now);

  Trip trip_;
  client::Profile profile_;
  std::optional<client::BookmarkFolder> folder_;
  std::unique_ptr<LocalServer> local_server_;
  std::optional<client::Visit> visit_;
  std::function<void()> wake_;
  Preparation preparation_;
  bool reopens_ = true;
  bool finished_with_ = false;

  SocialUi social_;
  std::unique_ptr<Show> show_;
  std::uint32_t games_before_ = 0;
  wire::Stage stage_{};
  bool record_kept_ = false;
  std::filesystem::path replay_;
  bool awaits_consent_ = false;
  std::string notice_;
  base::Time notice_until_;
  bool failure_dismissed_ = false;
};

}  // namespace desktop
