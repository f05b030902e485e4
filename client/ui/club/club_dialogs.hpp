#pragma once

#include "client/ui/club/club_view.hpp"

namespace ui {

// Draws a dialog, with its title, its two buttons and any error. With no label to accept it by,
// there is only a way out.
bool draw_club_dialog(ClubView& view, const std::string& title, const std::string& accept,
                      const Filler& body);

// people_dialogs.cpp
void draw_dialog(ClubView& view, SignInDialog& dialog);
void draw_dialog(ClubView& view, const SecretDialog& dialog);
void draw_dialog(ClubView& view, ChallengeDialog& dialog);
void draw_dialog(ClubView& view, const ConfirmDialog& confirmation);
// The game, side and set-up that are picked in the form, with this clock. It shows any error.
std::optional<client::HostRequest> table_from(ClubView& view, const ClockChoice& clock);

// tournament_dialogs.cpp
void draw_dialog(ClubView& view, TournamentDialog& dialog);
void draw_dialog(ClubView& view, DecksDialog& dialog);
void draw_dialog(ClubView& view, const CorrectionDialog& dialog);
DecksDialog decks_dialog_for(const club::Tournament& tournament, const client::Profile& profile);

}  // namespace ui
