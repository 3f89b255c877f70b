#pragma once

#include "app/editor/balance/target_checker.h"

#include <QPointer>

namespace bw::editor {

// One troop's results against its targets, for a list row or its page. The troop is simulated while this exists.
class TroopWatch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bw::editor::TargetChecker* checker READ checker WRITE setChecker NOTIFY subjectChanged)
    // The troop's key, or blank for none.
    Q_PROPERTY(QString troop READ troop WRITE setTroop NOTIFY subjectChanged)
    // "100% · 2 turns" or "58% · goal 65–80%"; blank until it is known.
    Q_PROPERTY(QString line READ line NOTIFY changed)
    Q_PROPERTY(bool met READ met NOTIFY changed)
    Q_PROPERTY(bool missed READ missed NOTIFY changed)
    Q_PROPERTY(bool stale READ stale NOTIFY changed)
    // Whether one of its targets waits for the expert's battles.
    Q_PROPERTY(bool unjudged READ unjudged NOTIFY changed)
    // For each target, or for the test party if there is none: {verdict, who, problem, readings}.
    Q_PROPERTY(QVariantList targetResults READ targetResults NOTIFY changed)

public:
    using QObject::QObject;
    ~TroopWatch() override;

    TargetChecker* checker() const { return m_checker; }
    void setChecker(TargetChecker* checker) { switchTo(checker, m_troop); }
    QString troop() const { return QString::fromStdString(m_troop); }
    void setTroop(const QString& key) { switchTo(m_checker, key.toStdString()); }

    QString line() const;
    bool met() const { return verdict() == lab::TargetStatus::Met; }
    bool missed() const { return verdict() >= lab::TargetStatus::Missed; }
    bool stale() const { return m_checker && !m_checker->isFresh(m_troop); }
    bool unjudged() const;
    QVariantList targetResults() const;

    Q_INVOKABLE void judgeExpert() { m_checker->judgeExpert(m_troop); }

signals:
    void subjectChanged();
    void changed();

private:
    void switchTo(TargetChecker* checker, std::string troop);
    void letGo();
    std::vector<lab::TargetResult> known() const;
    lab::TargetStatus verdict() const;

    QPointer<TargetChecker> m_checker;
    std::string m_troop;
};

} // namespace bw::editor
