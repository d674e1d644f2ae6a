// Tells the thread sanitizer where Qt hands work from one thread to another. Debian's Qt is not instrumented and locks
// with futexes, so every job and every result would otherwise look like a race. The linker sends these calls here.

#include <sys/syscall.h>
#include <unistd.h>

#include <QCoreApplication>
#include <QFutureInterface>
#include <QSemaphore>
#include <QThreadPool>

void acquireFor(void* address) asm("__tsan_acquire");
void releaseFor(void* address) asm("__tsan_release");

// Declares real##name as Qt's function, and starts the definition of what is called in its place.
#define FLOWSMITH_WRAP(result, name, parameters, symbol) \
  result real##name parameters asm("__real_" symbol);    \
  result wrapped##name parameters asm("__wrap_" symbol); \
  result wrapped##name parameters

namespace flowsmith::test {
namespace {

// Stands for all that has been posted to the main thread.
char posted = 0;

class VisibleJob : public QRunnable {
 public:
  VisibleJob(QThreadPool* pool, QRunnable* job) : pool_(pool), job_(job) { releaseFor(job); }

  void run() override {
    acquireFor(job_);
    // A pool with one thread runs its jobs in order, even if that thread expires between them.
    if (pool_->maxThreadCount() == 1) acquireFor(pool_);
    if (!job_->autoDelete()) qFatal("a job that outlives its run is not supported");
    job_->run();
    delete job_;
    releaseFor(pool_);
  }

 private:
  QThreadPool* pool_;
  QRunnable* job_;
};

bool receivePosted(void** receiverAndEvent) {
  const QEvent::Type type = static_cast<QEvent*>(receiverAndEvent[1])->type();
  if (type == QEvent::MetaCall || type == QEvent::FutureCallOut) acquireFor(&posted);
  return false;
}

[[maybe_unused]] const bool kListening = QInternal::registerCallback(QInternal::EventNotifyCallback, receivePosted);

}  // namespace

FLOWSMITH_WRAP(void, StartJob, (QThreadPool * pool, QRunnable* job, int rank), "_ZN11QThreadPool5startEP9QRunnablei") {
  realStartJob(pool, new VisibleJob(pool, job), rank);
}

FLOWSMITH_WRAP(void, Start, (QThreadPool * pool, std::function<void()> job, int rank),
               "_ZN11QThreadPool5startESt8functionIFvvEEi") {
  wrappedStartJob(pool, QRunnable::create(std::move(job)), rank);
}

FLOWSMITH_WRAP(bool, Wait, (QThreadPool * pool, int time), "_ZN11QThreadPool11waitForDoneEi") {
  const bool done = realWait(pool, time);
  acquireFor(pool);
  return done;
}

FLOWSMITH_WRAP(void, Destroy, (QThreadPool * pool), "_ZN11QThreadPoolD1Ev") {
  wrappedWait(pool, -1);
  realDestroy(pool);
}

FLOWSMITH_WRAP(void, Release, (QSemaphore * semaphore, int count), "_ZN10QSemaphore7releaseEi") {
  releaseFor(semaphore);
  realRelease(semaphore, count);
}

FLOWSMITH_WRAP(bool, Acquire, (QSemaphore * semaphore, int count, int time), "_ZN10QSemaphore10tryAcquireEii") {
  const bool acquired = realAcquire(semaphore, count, time);
  if (acquired) acquireFor(semaphore);
  return acquired;
}

FLOWSMITH_WRAP(bool, Invoke, (QObject * receiver, void* slot, Qt::ConnectionType type, void* result),
               "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv") {
  releaseFor(&posted);
  return realInvoke(receiver, slot, type, result);
}

FLOWSMITH_WRAP(void, Finish, (QFutureInterfaceBase * future), "_ZN20QFutureInterfaceBase14reportFinishedEv") {
  releaseFor(&posted);
  realFinish(future);
}

// Qt starts a process by a clone() that shares its memory, which the sanitizer cannot follow. It can follow fork().
Q_DECL_EXPORT int cloneByFork(int (*child)(void*), void* stack, int flags, void* argument, int* handle) asm("clone");
int cloneByFork(int (*child)(void*), void* /*stack*/, int /*flags*/, void* argument, int* handle) {
  const pid_t process = fork();
  if (process == 0) _exit(child(argument));
  if (process > 0) *handle = static_cast<int>(syscall(SYS_pidfd_open, process, 0));
  return process;
}

}  // namespace flowsmith::test
