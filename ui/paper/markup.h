#pragma once

#include "ui/paper/document.h"

namespace galloper {

/// Gives the address by which a picture is known.
using PictureSource = std::function<QString(const Document::Picture&)>;

/// A whole page, which reads well on a phone too.
QString webPageOf(const Document& document, const PictureSource& source);

// These are for pasting where pictures must be uploaded, so they give ornaments as text.
QString blogHtmlOf(const Document& document, const PictureSource& source);
QString markdownOf(const Document& document, const PictureSource& source);
QString bbCodeOf(const Document& document, const PictureSource& source);

/// The document with each ornament's description in its place.
Document withoutOrnaments(Document document);
QString plainText(const Document::Paragraph& paragraph);

} // namespace galloper
