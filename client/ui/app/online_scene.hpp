#pragma once

#include <memory>
#include <optional>

#include "client/core/bookmark.hpp"
#include "client/core/hint_provider.hpp"
#include "client/core/links.hpp"
#include "client/core/table_client.hpp"
#include "client/ui/app/notices.hpp"
#include "client/ui/app/table_files.hpp"
#include "client/ui/game/game_ui.hpp"
#include "client/ui/game/scene.hpp"
#include "client/ui/screens/form.hpp"
#include "client/ui/widgets/controls.hpp"

namespace ui {

// The time that the window spends at one table, with the table's server if it is this computer's.
class OnlineScene final : public Scene {
 public:
  // `wake` is called, from another thread, when a hint is ready.
  OnlineScene(ConnectPlan plan, const client::Profile& profile,
              std::optional<client::BookmarkFolder> folder, std::function<void()> wake)
      : plan_(std::move(plan)),
        profile_(profile),
        wake_(std::move(wake)),
        files_(std::move(folder), profile.replays()) {}
  OnlineScene(const OnlineScene&) = delete;
  OnlineScene& operator=(const OnlineScene&) = delete;
  ~OnlineScene() override;

  // Nothing else may be called unless this has succeeded.
  base::Result<void> connect(const client::PlayerOptions& player, client::Links& links,
                             base::Time now);

  void catch_up(base::Time now, std::chrono::milliseconds pace) override;
  std::optional<Intent> draw(Canvas& canvas, const client::Settings& settings,
                             base::Time now) override;
  void carry_out(const Intent& intent, base::Time now) override;
  const client::MatchModel* table() const override { return client_->table(); }
  GameScreen* screen() const override { return screen_.get(); }
  base::Time next_due(base::Time now) const override;
  bool awaits_player() const override;
  std::optional<wire::Invite> own_invite() const override;
  void set_games_waiting(int count) override { games_waiting_ = count; }
  bool is_a_finished_match() const override { return table() != nullptr && table()->outcome; }
  bool shows_table() const override {
    return screen_ != nullptr && !(preparation_ && preparation_->is_open());
  }
  bool is_cooperative() const override { return client_->session().roster().is_cooperative(); }
  std::optional<client::Failure> failure_to_arrive() const override;
  std::optional<std::string> risk_of_leaving() const override;
  bool take_file(const std::filesystem::path& file) override {
    return preparation_ && preparation_->take_file(file);
  }
  void part(Parting how) override;

 private:
  bool is_playing() const;
  TableContext context_for(const SessionContext& online, const client::Settings& settings) const;
  WaitingDeck waiting_deck() const;
  void copy_invite(CopyInvite which, base::Time now);
  void follow_table(std::chrono::milliseconds pace);
  void follow_waiting_room(base::Time now);
  void follow_take_back(base::Time now);

  ConnectPlan plan_;
  client::Profile profile_;
  std::function<void()> wake_;
  TableFiles files_;  // before the server, whose database is among them
  std::unique_ptr<client::LocalServer> local_server_;
  std::optional<client::TableClient> client_;
  std::unique_ptr<Preparation> preparation_;  // once the game is known
  std::unique_ptr<GameScreen> screen_;        // once the match has begun
  client::HintProvider hints_{wake_};
  Notices notices_;
  SocialUi social_;
  int games_waiting_ = 0;
  std::optional<int> rating_before_;

  // As they were at the last look.
  std::uint32_t games_before_ = 0;
  int changes_seen_ = 0;
  wire::Stage stage_{};
  bool was_ready_ = false;
  bool awaits_consent_ = false;

  bool failure_dismissed_ = false;
};

}  // namespace ui
