#pragma once

#include "core/story/story.h"
#include "ui/paper/document.h"

namespace galloper {

enum class LossesBy { Side, Command };
Document::Table lossesTable(const Forces& forces, LossesBy by);
/// Two sides to a table.
std::vector<Document::Table> ordersOfBattle(const Account& account);

} // namespace galloper
