#pragma once

#include "ui/art/card_art.h"
#include "ui/widgets/form.h"
#include "ui/workshop/draft.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QPlainTextEdit;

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
    QLayout* buildFields();
    void addUnitsAndSuit(QFormLayout& fields);
    QLayout* buildGradeCopies();
    CardRule card() const;
    void preview();

    RuleSet rules_;
    CardRule original_;
    QLabel* preview_;
    QLineEdit* title_;
    QPlainTextEdit* text_;
    QComboBox* picture_;
    QComboBox* owner_;
    QComboBox* effect_;
    QComboBox* repeat_;
    QSpinBox* value_;
    QCheckBox* halfUnits_;
    QSpinBox* copies_;
    QCheckBox* split_;
    std::map<std::string, QSpinBox*> gradeCopies_;
    QLabel* problem_;
    QComboBox* pickedType_ = nullptr;
    QLineEdit* pickedWord_ = nullptr;
    QComboBox* rank_ = nullptr;
    QComboBox* suit_ = nullptr;
    QComboBox* meter_ = nullptr;
};

} // namespace galloper
