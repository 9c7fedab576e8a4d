// pbrain-queenstone. It is bundled alone, since a referee charges its start to the first move.
import { serve } from "./gomoku/brain/serve.js";

serve();
