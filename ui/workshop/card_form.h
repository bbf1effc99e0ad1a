#pragma once

#include "ui/art/card_art.h"
#include "ui/widgets/bound.h"
#include "ui/widgets/form.h"
#include "ui/workshop/draft.h"

namespace galloper {

/// A line of the recipe as one card, in its first side's colour.
CardFace faceOf(const RuleSet& rules, const CardRule& card);
QStringList ownerNames();

/// Writes a card of the player's own, or changes the one on a line of the draft.
class CardForm : public FormDialog {
    Q_OBJECT

public:
    CardForm(QWidget* parent, RuleDraft& draft, std::optional<int> line, int sides);
    /// Makes a picture file the card's picture, or says why not.
    void usePicture(const QString& path);

private:
    QWidget* enabledIf(QWidget* control, const std::function<bool(const CardRule&)>& applies) const;
    QWidget* noteIf(const QString& text, const std::function<bool(const CardRule&)>& applies) const;
    QLayout* buildFields();
    QWidget* buildText() const;
    QLayout* buildPicture();
    QLayout* buildPicks() const;
    QLayout* buildSection() const;
    QLayout* buildRankAndSuit() const;
    QWidget* buildCounter() const;
    QLayout* buildGradeCopies() const;
    /// As typed, without whatever is greyed out.
    CardRule card() const;

    RuleSet rules_;
    CardRule original_;
    EditedValue<CardRule> typed_;
    Bound<CardRule> bound_;
    QCheckBox* split_;
    QLabel* problem_;
    QComboBox* picture_ = nullptr;
};

} // namespace galloper
