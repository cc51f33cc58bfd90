// For whoever runs the tests as an ordinary user: `sudo node tools/install-programs.mjs`. As root, `npm test` does this.
import { installPrograms, programNames } from './toolchain/system.mjs';

installPrograms(programNames);
