#pragma once

#include "ui/paper/document.h"

namespace galloper {

enum class ReportSize {
    Summary, ///< One page.
    Story,
    Full, ///< The story and its appendix.
};

/// The sections that the player has chosen, in the player's words where there are any.
Document battleReport(const Account& account, ReportSize size = ReportSize::Full);
/// The first of a battle's photos, if the player shows them.
std::optional<Document::Picture> leadPhoto(const Account& account);

} // namespace galloper
