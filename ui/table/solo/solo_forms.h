#pragma once

class QWidget;

namespace galloper {

class Library;
class Session;

/// Asks which sides or commands Galloper is to command, and by which tables.
void askForOpponent(QWidget* parent, Session& session, const Library& library);
/// Asks how likely something is, and has the dice say whether it is so.
void askAQuestion(QWidget* parent, Session& session);
/// The battle must have a scenario.
void showBriefing(QWidget* parent, const Session& session);

} // namespace galloper
