#pragma once

#include "ui/paper/document.h"

namespace galloper {

/// Gives the address by which a picture is known.
using PictureSource = std::function<QString(const Document::Picture&)>;

enum class Links { None, ToSentences };

/// In the part of HTML that both browsers and QTextDocument lay out.
QString bodyHtml(const Document& document, const PictureSource& source, Links links = Links::None);
QString paperStyle();
QString markdownOf(const Document& document, const PictureSource& source);

} // namespace galloper
