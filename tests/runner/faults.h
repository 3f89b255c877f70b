#pragma once

// Simulated disk faults. Each lasts as long as its object.

#include <QFile>

#ifndef Q_OS_WIN
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace bw::testing {

// Reasons for SKIP_ON_WINDOWS.
constexpr const char* noFullDisk = "Windows has no limit on a file's size, with which to simulate a full disk.";
constexpr const char* noMovingOpenFiles = "Windows lets no program move or delete an open project.";
constexpr const char* noSymbolicLinks = "Windows lets only an administrator make a symbolic link.";
constexpr const char* noReadOnlyFolders = "Windows ignores the read-only mark on a folder.";

class ReadOnly {
public:
    explicit ReadOnly(const QString& path)
        : m_file(path)
        , m_before(m_file.permissions())
    {
        m_file.setPermissions(QFile::Permissions(0x5555));
    }
    ReadOnly(const ReadOnly&) = delete;
    ReadOnly& operator=(const ReadOnly&) = delete;
    ~ReadOnly() { m_file.setPermissions(m_before); }

private:
    QFile m_file;
    QFile::Permissions m_before;
};

#ifdef Q_OS_WIN

constexpr bool canFillDisk = false;

struct FullDisk {
    explicit FullDisk(qint64 /*bytes*/ = 0) { qFatal("%s", noFullDisk); }
};

struct AsPlainUser { };

#else

constexpr bool canFillDisk = true;

// No file can grow past `bytes`, here or in a program started meanwhile.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes = 1000)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit full{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }

private:
    rlimit m_before{};
};

// No folder is read-only to root, so when the tests run as root, this switches to another user.
class AsPlainUser {
public:
    AsPlainUser() { become(nobody); }
    AsPlainUser(const AsPlainUser&) = delete;
    AsPlainUser& operator=(const AsPlainUser&) = delete;
    ~AsPlainUser() { become(0); }

private:
    static constexpr uid_t nobody = 65534;

    static void become(uid_t user)
    {
        if (geteuid() == 0 && setresuid(user, 0, 0) != 0)
            qFatal("Could not change the user.");
    }
};

#endif

} // namespace bw::testing
