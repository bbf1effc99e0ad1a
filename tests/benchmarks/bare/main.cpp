// The yardstick for starting up: a Qt window of Galloper's size, with one line of text.
#include <QApplication>
#include <QLabel>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QLabel window("Galloper");
    window.resize(1366, 768);
    window.show();
    return QApplication::exec();
}
