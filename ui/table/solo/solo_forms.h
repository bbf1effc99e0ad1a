#pragma once

class QWidget;

namespace galloper {

class Library;
class Viewer;

/// Asks which sides or commands Galloper is to command, and by which tables.
void askForOpponent(QWidget* parent, Viewer& viewer, const Library& library);
/// Asks how likely something is, and has the dice say whether it is so.
void askAQuestion(QWidget* parent, Viewer& viewer);
/// The battle must have a scenario.
void showBriefing(QWidget* parent, const Viewer& viewer);

} // namespace galloper
