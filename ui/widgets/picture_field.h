#pragma once

#include <QAbstractButton>

namespace galloper {

/// Asks for picture files. Empty if the player chooses none.
QStringList askForPictures(QWidget* parent, bool several = false);

/// Shows a picture, and takes another by a drop or a click.
class PictureField : public QAbstractButton {
    Q_OBJECT
public:
    explicit PictureField(std::string hash);
    const std::string& hash() const { return hash_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void take(const std::function<QImage()>& read);
    void showMenu();

    std::string hash_;
    QString error_;
};

} // namespace galloper
