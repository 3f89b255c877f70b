#pragma once

#include "app/document/document.h"
#include "app/editor/preview/live_fight.h"
#include "app/editor/preview/log_model.h"
#include "app/view/projector.h"
#include "engine/stage/showcase.h"

namespace bw::editor {

// The fight beside the form. It follows the selection and every edit.
class Preview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns the preview.")
    Q_PROPERTY(bw::view::Projector* projector READ projector CONSTANT)
    Q_PROPERTY(bw::editor::LogModel* log READ log CONSTANT)
    Q_PROPERTY(bool paused READ paused WRITE setPaused NOTIFY changed)
    Q_PROPERTY(bool autoPlay READ autoPlay WRITE setAutoPlay NOTIFY changed)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY changed)
    // Keys of a party and a turn system; blank is the troop's own.
    Q_PROPERTY(QString party READ party WRITE setParty NOTIFY changed)
    Q_PROPERTY(QString turns READ turns WRITE setTurns NOTIFY changed)
    Q_PROPERTY(int seed READ seed WRITE setSeed NOTIFY changed)
    Q_PROPERTY(QString partyName READ partyName NOTIFY changed)
    Q_PROPERTY(QString turnsName READ turnsName NOTIFY changed)
    Q_PROPERTY(double aspect READ aspect NOTIFY changed)
    Q_PROPERTY(bool showing READ showing NOTIFY changed)
    Q_PROPERTY(bool showsBattle READ showsBattle NOTIFY changed)
    // The name of the record that is shown in place of the fight, or blank.
    Q_PROPERTY(QString demonstrated READ demonstrated NOTIFY changed)
    Q_PROPERTY(QString clock MEMBER m_clock NOTIFY statusChanged)
    Q_PROPERTY(QString trouble READ trouble NOTIFY statusChanged)

public:
    explicit Preview(QObject* parent = nullptr);

    // Null for none.
    void setDocument(document::Document* document);
    void select(const content::RecordId& record);

    // The battle on show, which may be a demonstration. Null if there is none.
    const stage::Stage* stage() const { return shownFight().stage(); }
    const playthrough::Playthrough* playthrough() const { return stage() ? &stage()->playthrough() : nullptr; }

    view::Projector* projector() { return &m_projector; }
    LogModel* log() { return &m_log; }
    bool paused() const { return m_projector.paused(); }
    void setPaused(bool paused);
    bool autoPlay() const { return m_autoPlay; }
    void setAutoPlay(bool autoPlay);
    double speed() const { return m_projector.speed(); }
    void setSpeed(double speed);
    QString party() const { return QString::fromStdString(m_setup.party); }
    void setParty(const QString& key);
    QString turns() const;
    void setTurns(const QString& key);
    int seed() const { return m_seed; }
    void setSeed(int seed);
    QString partyName() const;
    QString turnsName() const;
    double aspect() const;
    bool showing() const { return m_projector.show() != nullptr; }
    bool showsBattle() const { return stage() != nullptr; }
    QString demonstrated() const;
    QString trouble() const { return m_trouble; }

    Q_INVOKABLE void step();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void backToFight();
    // Each is a list of {key, label}.
    Q_INVOKABLE QVariantList parties() const;
    Q_INVOKABLE QVariantList turnSystems() const;

signals:
    void changed();
    void statusChanged();

private:
    const content::Content& content() const { return m_document ? m_document->content() : m_noContent; }
    const LiveFight& shownFight() const { return m_aside ? m_demonstration : m_fight; }
    void follow(const document::Change& change);
    void updateFight();
    void updateAside();
    void present();
    void applyControls();
    void readStatus();

    QPointer<document::Document> m_document;
    content::Content m_noContent;
    view::Projector m_projector;
    LogModel m_log;
    LiveFight m_fight;
    LiveFight m_demonstration;
    std::unique_ptr<stage::Showcase> m_showcase;
    std::optional<content::RecordId> m_aside; // Shown in place of the fight.
    battle::Setup m_setup;
    int m_seed = 1;
    bool m_autoPlay = false;
    bool m_repeats = false;
    QString m_clock;
    QString m_trouble;
};

} // namespace bw::editor
