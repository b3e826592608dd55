// Preloaded into a process: each sync takes SYNC_MS longer, and none returns while the file SYNC_HOLD exists.
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static void linger(void) {
  const char *ms = getenv("SYNC_MS"), *hold = getenv("SYNC_HOLD");
  if (ms) usleep(1000 * atoi(ms));
  while (hold && access(hold, F_OK) == 0) usleep(1000);
}

int fsync(int file) {
  linger();
  return syscall(SYS_fsync, file);
}

int fdatasync(int file) {
  linger();
  return syscall(SYS_fdatasync, file);
}
