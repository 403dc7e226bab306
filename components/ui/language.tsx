"use client";

import { createContext, use } from "react";
import { type Language, translator } from "@/lib/language/phrase";

export const LanguageContext = createContext<Language>("zh");

const TRANSLATORS = { zh: translator("zh"), en: translator("en") };

export const useT = () => TRANSLATORS[use(LanguageContext)];
