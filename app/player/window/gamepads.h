#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <map>

namespace bw::player {

// Reads every gamepad that is plugged in, through SDL, and reports its buttons as the keys that do the same.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads();

signals:
    void pressed(Qt::Key key);

private:
    void poll();

    QTimer m_timer;
    QElapsedTimer m_clock;
    std::map<Qt::Key, qint64> m_held; // When each key that is held next repeats.
};

} // namespace bw::player
