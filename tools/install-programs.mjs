// For whoever runs the tests as an ordinary user: `sudo node tools/install-programs.mjs`. As root, `npm test` does this.
import { installPrograms } from './toolchain/system.mjs';

installPrograms();
