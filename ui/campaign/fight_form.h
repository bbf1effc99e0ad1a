#pragma once

class QWidget;

namespace galloper {

class Games;
class Library;

/// Asks how large the fight in hand is to be on the table, and under which rules.
void askToTakeToTable(QWidget* parent, Games& games, const Library& library);

} // namespace galloper
