#include "client/desktop/decks/workshop.hpp"

#include "common/base/text.hpp"

namespace desktop {

using namespace invaders;

Workshop::Workshop(Invaders game, std::filesystem::path folder, Purpose purpose,
                   std::function<void()> wake)
    : game_(std::move(game)),
      folder_(std::move(folder)),
      purpose_(purpose),
      wake_(std::move(wake)) {
  restock();
}

void Workshop::restock() {
  shelf_ = client::list_decks(folder_, cards());
  std::erase_if(shelf_, [&](const client::ShelvedDeck& each) {
    return purpose_.side && purpose_.side != each.deck.side && each.deck.cards.size() > 0;
  });
}

void Workshop::build(const NamedDeck& deck, const std::filesystem::path& file) {
  error_.clear();
  builder_.emplace(client::DeckEditor(game_, deck, purpose_.size),
                   DeckBuilder::Place{folder_, file}, wake_);
}

void Workshop::import(const std::filesystem::path& file) {
  // Any unsaved work is kept as a deck of its own.
  builder_.reset();
  restock();
  base::Result<DeckReading> reading = client::read_deck_file(cards(), file);
  if (reading) take_in(std::move(*reading));
  if (!reading) error_ = base::capitalised(reading.error()) + ".";
}

void Workshop::take_in(DeckReading reading) {
  import_path_.reset();
  if (reading.mistakes.empty() && reading.skipped.empty()) {
    build_imported(reading.deck);
  } else {
    report_ = {.reading = std::move(reading)};
  }
}

void Workshop::build_imported(const NamedDeck& deck) {
  build(deck);
  builder_->mark_unsaved();
}

std::optional<Workshop::Exit> Workshop::draw(Canvas& canvas) {
  if (builder_) {
    const bool may_use = purpose_.kind != Purpose::Kind::Building &&
                         purpose_.side.value_or(builder_->deck().side) == builder_->deck().side;
    const std::optional<DeckBuilder::Exit> exit = builder_->draw(canvas, may_use);
    if (!exit) return std::nullopt;
    picked_ = builder_->deck();
    builder_.reset();
    restock();
    return exit == DeckBuilder::Exit::Use ? std::optional(Exit::Picked) : std::nullopt;
  }
  if (!canvas.has_input() || (!import_path_ && !report_ && !doomed_)) return draw_shelf(canvas);
  canvas.set_input(false);
  draw_shelf(canvas);
  if (report_) {
    draw_report(canvas);
  } else if (import_path_) {
    draw_import(canvas);
  } else {
    confirm_deletion(canvas);
  }
  return std::nullopt;
}

}  // namespace desktop
