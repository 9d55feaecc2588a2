// The store's files in DATA_DIR.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { Refusal } from '../input/refusal.ts';

export function storePath(dataDir: string): string {
  return join(dataDir, 'longodds.sqlite');
}

/** Holds `dataDir` until released. It is an SQLite lock, which the system frees after a crash. */
export function lockDataDir(dataDir: string): () => void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const lock = new Sqlite(join(dataDir, 'bot.lock'));
    lock.exec('PRAGMA busy_timeout = 500; BEGIN EXCLUSIVE');
    return () => {
      lock.exec('ROLLBACK');
      lock.close();
    };
  } catch (error) {
    const { code } = error as { code?: string };
    throw new Refusal(
      code === 'SQLITE_BUSY'
        ? `Another bot is already using DATA_DIR (${dataDir}), so stop it or give this one a DATA_DIR of its own.`
        : `DATA_DIR (${dataDir}) cannot be written (${code || 'no access'}), so point it at a folder that can.`,
    );
  }
}

/** A consistent copy, safe to take while the bot runs. It leaves out interaction tokens. */
export function backUpStore(dataDir: string, file: string): void {
  if (!existsSync(storePath(dataDir)))
    throw new Refusal(`There is no store in ${dataDir}. Set DATA_DIR as the bot has it.`);
  if (existsSync(file)) throw new Refusal(`${file} already exists. Choose a new name.`);
  const partial = `${file}.${process.pid}.partial`;
  const source = new Sqlite(storePath(dataDir));
  try {
    source.exec('PRAGMA busy_timeout = 5000');
    source.prepare('VACUUM INTO ?').run([partial]);
    const copy = new Sqlite(partial);
    copy.exec(`PRAGMA secure_delete = ON;
      UPDATE polls SET state = 'waiting' WHERE id IN (SELECT poll_id FROM requests WHERE token IS NOT NULL) AND state = 'closed';
      DELETE FROM requests WHERE token IS NOT NULL;
      UPDATE polls SET token = NULL WHERE token IS NOT NULL`);
    copy.close();
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new Refusal(`The backup could not be written to ${file}: ${(error as Error).message}`);
  } finally {
    source.close();
  }
}
