#pragma once

#include "core/campaign/history.h"
#include "ui/paper/battle_report.h"
#include "ui/paper/pages.h"

namespace galloper {

// These throw FileError. A file is replaced whole or not at all.

/// By the path's ending: as PDF, as one self-contained HTML file, or as Markdown or BBCode with a folder of
/// pictures beside it.
void writeDocument(const Document& document, const QString& path, const QPageSize& paper = usualPageSize());
bool isDocumentName(const QString& path);
/// The same for a battle's report, or else its step log as CSV, or its picture for a forum as PNG.
void writeReport(const Account& account, const QString& path, ReportSize size = ReportSize::Full,
                 const QPageSize& paper = usualPageSize());
/// For a campaign, the CSV lists its battles.
void writeReport(const campaign::History& history, const QString& path,
                 const QPageSize& paper = usualPageSize());

void writeStepLog(const Account& account, const QString& path, char separator);

/// HTML to paste into a blog, with its pictures inside it.
QString blogPostOf(const Document& document);
/// BBCode to paste into a forum. Its pictures go in the folder, numbered in order, to be uploaded.
QString forumPostOf(const Document& document, const QString& folder);

} // namespace galloper
