// What a client makes of a server that is broken or dishonest, and a server of a damaged save.

#include <gmock/gmock.h>

#include "common/games/aliens/wire/checks.hpp"
#include "common/games/aliens/wire/codec.hpp"
#include "proto/aliens.pb.h"
#include "proto/aliens_store.pb.h"

namespace aliens {
namespace {

namespace msg = pb::aliens;
using testing::HasSubstr;
using wire::AliensCodec;

template <class Message>
using Change = void (*)(Message&);
template <class Message>
using Changes = std::vector<Change<Message>>;

// In the spare column, so on no map.
constexpr std::uint32_t kNowhere = kStride - 1;

template <class Message>
std::string changed(const std::string& bytes, Change<Message> change) {
  Message message;
  message.ParseFromString(bytes);
  change(message);
  return message.SerializeAsString();
}

std::string refusal(const auto& result) { return result ? "" : result.error(); }

msg::Member& on_board(msg::View& in) {
  return *std::ranges::find(*in.mutable_members(), msg::Member::ON_BOARD, &msg::Member::status);
}

void add_offer(msg::Briefing& in, msg::Offer::Kind kind, std::uint32_t subject,
               std::uint32_t detail = 0) {
  msg::Offer& offer = *in.add_offers();
  offer.set_kind(kind);
  offer.set_subject(subject);
  offer.set_detail(detail);
}

// The first action of two players' first mission.
class AliensTampering : public testing::Test {
 protected:
  AliensTampering() {
    game::FastRandom random(1);
    state = game.start({.players = 2}, random, {});
    opening = state.board;
    for (;;) {
      const Ask ask = state.board.flow.asking.value();
      view = Aliens::view(state, ask.task.seat);
      if (ask.prompt == Prompt::Act) break;
      game.apply(state, ask.task.seat, game.choose(game::Level::Normal, view, random), random, {});
    }
  }

  std::string view_with(Change<msg::View> change) const {
    return refusal(
        AliensCodec::decode_view(game, changed(AliensCodec::encode(game, view), change)));
  }
  std::string briefing_with(Change<msg::Briefing> change) const {
    return refusal(AliensCodec::decode_briefing(
        game, view, changed(AliensCodec::encode_briefing(game, view), change)));
  }
  std::string save_with(Change<msg::SavedState> change) const {
    return refusal(AliensCodec::restore(game, changed(AliensCodec::save(game, state), change)));
  }
  bool can_go_on(Board board, Change<Flow> change) const {
    change(board.flow);
    return wire::can_be_played_on(game.content(), board);
  }

  Aliens game;
  Board opening;
  State state;
  View view;
};

TEST_F(AliensTampering, AViewWithAValueOutOfRangeIsRefused) {
  const Changes<msg::View> changes{
      [](auto& in) { in.Clear(); },
      [](auto& in) { in.set_mission(2); },
      [](auto& in) { in.set_viewer(2); },
      [](auto& in) { in.set_round(kLastRound + 1); },
      [](auto& in) { in.add_members(); },
      [](auto& in) { on_board(in).set_square(kSquares); },
      [](auto& in) { on_board(in).set_dial(0); },
      [](auto& in) { on_board(in).set_cards(0, kMaxCards); },
      [](auto& in) { on_board(in).set_cards(0, -2); },
      [](auto& in) { on_board(in).add_cards(-1); },
      [](auto& in) { in.add_enemies()->set_id(kMaxEnemies); },
      [](auto& in) { *in.add_enemies() = *in.add_enemies(); },
      [](auto& in) { in.set_barricaded(UINT64_MAX); },
      [](auto& in) { in.add_sentries()->set_facing(static_cast<msg::Direction>(4)); },
      [](auto& in) { in.set_above_reshuffle(in.deck() + 1); },
      [](auto& in) { in.add_hands(); },
      [](auto& in) { in.add_tracker_left(0); },
      [](auto& in) { in.set_last_tracker_card(kMaxTrackerCards); },
      [](auto& in) { in.set_sought(kMaxCharacters); },
      [](auto& in) { in.set_waiting(UINT64_MAX); },
      [](auto& in) { in.mutable_question()->set_seat(2); },
      [](auto& in) { in.mutable_activation()->set_steps(kMaxSpeed + 1); },
      [](auto& in) { in.mutable_roll()->set_die(0); },
      [](auto& in) {
        for (std::size_t count = 0; count < kMaxTasks; ++count) in.add_agenda();
      },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_EQ(view_with(changes[index]), "the view has a value that is out of range") << index;
  }
  EXPECT_EQ(view_with([](auto& /*in*/) {}), "");
  EXPECT_FALSE(AliensCodec::decode_view(game, "\xff"));
}

TEST_F(AliensTampering, AViewWithAnythingOffTheFloorIsRefused) {
  const Changes<msg::View> changes{
      [](auto& in) { on_board(in).set_square(kNowhere); },
      [](auto& in) { in.mutable_entrances(0)->set_square(kNowhere); },
      [](auto& in) { in.add_props()->set_square(kNowhere); },
      [](auto& in) { in.add_sentries()->set_square(kNowhere); },
      [](auto& in) {
        msg::Enemy& enemy = *in.add_enemies();
        enemy.set_id(kMaxEnemies - 1);
        enemy.set_square(kNowhere);
      },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_EQ(view_with(changes[index]), "something is off the floor") << index;
  }
}

TEST_F(AliensTampering, AViewThatDoesNotHangTogetherIsRefused) {
  EXPECT_EQ(view_with([](auto& in) { in.clear_entrances(); }),
            "the entrances are not the mission's");
  EXPECT_EQ(view_with([](auto& in) { in.add_discards(0); }), "the endurance cards do not add up");
  EXPECT_EQ(view_with([](auto& in) { in.clear_question(); }),
            "there must be a question or a result, and not both");
  EXPECT_EQ(view_with([](auto& in) { in.clear_activation(); }), "a question is about nothing");
  EXPECT_EQ(view_with([](auto& in) { in.set_prompt(msg::ASK_ROLL_WINDOW); }),
            "a question is about nothing");
}

TEST_F(AliensTampering, ABriefingThatCannotBeShownIsRefused) {
  const Changes<msg::Briefing> changes{
      [](auto& in) { in.clear_offers(); },
      [](auto& in) { in.set_prompt(msg::ASK_DASH); },
      [](auto& in) { in.mutable_offers(0)->set_needs(kDieFaces + 1); },
      [](auto& in) { add_offer(in, static_cast<msg::Offer::Kind>(27), 0); },
      [](auto& in) { add_offer(in, msg::Offer::MOVE, kNowhere); },
      [](auto& in) { add_offer(in, msg::Offer::MOVE, kSquares); },
      [](auto& in) { add_offer(in, msg::Offer::PICK, 256); },
      [](auto& in) { add_offer(in, msg::Offer::ATTACK, kMaxEnemies - 1); },
      [](auto& in) { add_offer(in, msg::Offer::INTERACT, 11); },
      [](auto& in) { add_offer(in, msg::Offer::SEAL_DOOR, kMaxDoors); },
      [](auto& in) { add_offer(in, msg::Offer::SEAL_VENT, 8); },
      [](auto& in) { add_offer(in, msg::Offer::UNEQUIP, msg::FIRST_ABILITY); },
      [](auto& in) { add_offer(in, msg::Offer::EQUIP, 0, kMaxCharacters); },
      [](auto& in) { add_offer(in, msg::Offer::PLAY, kMaxCards); },
      [](auto& in) { add_offer(in, msg::Offer::EMBARK, 0); },
      [](auto& in) {
        for (int count = 0; count < AliensCodec::kMaxOffers; ++count) in.add_offers();
      },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_THAT(briefing_with(changes[index]), HasSubstr("a decision ")) << index;
  }
  EXPECT_EQ(briefing_with([](auto& in) { add_offer(in, msg::Offer::PICK, 0); }), "");
  EXPECT_FALSE(AliensCodec::decode_briefing(game, Aliens::view(state, game::kSpectator),
                                            AliensCodec::encode_briefing(game, view)));
}

TEST_F(AliensTampering, AnEventWithAValueOutOfRangeIsRefused) {
  const Changes<msg::Event> changes{
      [](auto& in) { in.set_seat(kMaxPlayers); },
      [](auto& in) { in.set_character(kMaxCharacters); },
      [](auto& in) { in.set_enemy(kMaxEnemies); },
      [](auto& in) { in.set_square(kSquares); },
      [](auto& in) { in.set_index(kMaxDoors); },
      [](auto& in) { in.set_card(kMaxCards); },
      [](auto& in) { in.set_tracker_card(kMaxTrackerCards); },
      [](auto& in) { in.set_mission(kMaxMissions + 1); },
      [](auto& in) { in.set_kind(msg::Event::ROLLED); },
  };
  for (std::size_t index = 0; index < changes.size(); ++index) {
    EXPECT_FALSE(AliensCodec::decode_event(game, changed("", changes[index]))) << index;
  }
}

TEST_F(AliensTampering, AnEventFromALaterVersionIsSkipped) {
  const std::string bytes =
      changed<msg::Event>("", [](auto& in) { in.set_kind(static_cast<msg::Event::Kind>(99)); });
  EXPECT_FALSE(AliensCodec::decode_event(game, bytes).value().has_value());
}

TEST_F(AliensTampering, AnEventThatNamesWhatIsNotThereDoesNotFit) {
  const std::vector<Event> events{
      {.kind = Happened::MissionBegan, .mission = MissionId{2}},
      {.kind = Happened::TurnBegan, .seat = Seat{2}},
      {.kind = Happened::Stepped, .square = Square{kNowhere}},
      {.kind = Happened::Battered, .square = Square{kNowhere}},
      {.kind = Happened::Aimed, .amount = kDieFaces + 1},
      {.kind = Happened::TimeCame, .amount = kMaxTimedEvents},
      {.kind = Happened::DoorSealed, .index = kMaxDoors - 1},
      {.kind = Happened::SentryFired},
      {.kind = Happened::Equipped, .slot = Slot::FirstAbility},
  };
  for (std::size_t index = 0; index < events.size(); ++index) {
    EXPECT_FALSE(wire::fits(game.content(), state.board.field, events[index])) << index;
  }
}

TEST_F(AliensTampering, TasksThatTheRulesWouldNeverLayAreNotSearched) {
  const Changes<Flow> changes{
      [](Flow& flow) { flow.tasks.clear(); },
      [](Flow& flow) { flow.tasks[0].job = Job::Window; },
      [](Flow& flow) { flow.tasks.push_back({.job = Job::Walk}); },
      [](Flow& flow) { flow.tasks.push_back({.job = Job::Launch}); },
      [](Flow& flow) { flow.tasks.push_back({.job = Job::SealDoor, .index = kMaxDoors}); },
      [](Flow& flow) { flow.tasks.push_back({.job = Job::Tracker, .count = 5}); },
      [](Flow& flow) { flow.asking = {.prompt = Prompt::Window, .task = {.job = Job::Walk}}; },
      [](Flow& flow) {
        while (!flow.tasks.full()) flow.tasks.push_back(flow.tasks.back());
      },
  };
  for (const Board& board : {opening, state.board}) {
    for (std::size_t index = 0; index < changes.size(); ++index) {
      EXPECT_FALSE(can_go_on(board, changes[index])) << index;
    }
    EXPECT_TRUE(can_go_on(board, [](Flow& /*flow*/) {}));
  }
}

TEST_F(AliensTampering, ADamagedSaveIsRefusedWithTheCause) {
  EXPECT_EQ(save_with([](auto& in) { in.mutable_deck()->RemoveLast(); }),
            "in the saved state, a hidden pile is not of its stated size");
  EXPECT_EQ(save_with([](auto& in) { in.mutable_pool()->RemoveLast(); }),
            "in the saved state, the blips are not conserved");
  EXPECT_EQ(save_with([](auto& in) { in.add_values(1); }),
            "the saved cards and blips could not be read");
  EXPECT_EQ(save_with([](auto& in) { in.set_format(2); }),
            "the saved state has format 2, and only 1 can be read");
}

}  // namespace
}  // namespace aliens
